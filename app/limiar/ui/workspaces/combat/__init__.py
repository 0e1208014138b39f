"""The combat workspace: the order, the action bar and the inspector around the grid."""
