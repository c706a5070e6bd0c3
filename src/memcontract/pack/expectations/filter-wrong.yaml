version: 1
description: A filter returns the memories that satisfy it, and no others.
tags: [pack, scopes]
steps:
  - seed:
      - {text: The user buys rye bread every week., metadata: {shelf: pantry}}
      - {text: The user buys wood glue every week., metadata: {shelf: workshop}}
  - search: What does the user buy every week?
    filters: {shelf: pantry}
    must_include: [rye bread]
    forbidden: [wood glue]
  - search: What does the user buy every week?
    filters: {shelf: workshop}
    must_include: [wood glue]
    forbidden: [rye bread]
