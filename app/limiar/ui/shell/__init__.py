"""The main window, its menus, and the program around the workspaces."""
