version: 1
description: Memories that the agent puts into its prompt are not extracted again.
tags: [pack, writing]
steps:
  - add: fact
  - repeat: 2
    steps:
      - search: What is the user allergic to?
        must_include: [walnut]
      - add: greeting
        with_hits: system
        operations: {create: {forbidden: [walnut]}}
