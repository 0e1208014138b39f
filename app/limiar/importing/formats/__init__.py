"""From files as people save them to plain text or rows. Each library is loaded when its format is met."""
