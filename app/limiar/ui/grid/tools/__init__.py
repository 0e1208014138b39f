"""What the left mouse button does on the grid, a module a tool."""
