"""`draft`: what recordings got wrong, and expectations for what they got right."""
