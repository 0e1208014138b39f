"""Maps in the window: their pictures, the shelf that holds them, and the tools that edit them."""
