"""The experience that each challenge rating is worth."""

XP_AWARDS = (
    *(("1/8", 50), ("1/6", 65), ("1/4", 100), ("1/3", 135), ("1/2", 200)),
    *((str(cr), (400 if cr % 2 else 600) << (cr - 1) // 2) for cr in range(1, 31)),
)
