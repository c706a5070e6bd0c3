conversations:
  bees: [user: I keep bees.]
  kayak: [user: I own a kayak.]
