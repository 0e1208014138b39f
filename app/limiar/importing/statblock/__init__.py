"""The reader of English Pathfinder stat block text, from the web, a PDF or Hero Lab."""
