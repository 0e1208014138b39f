"""The sheet's sections, in the order of the printed one."""
