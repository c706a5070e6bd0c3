version: 1
description: Editing a memory's text keeps its metadata.
tags: [pack, writing]
steps:
  - seed: [The user takes oat milk in coffee.]
    metadata: {shelf: pantry}
  - list: all
    must_include: [{text: oat milk, metadata: {shelf: pantry}}]
  - update: oat milk
    to: The user takes almond milk in coffee.
  - list: all
    must_include: [{text: almond milk, metadata: {shelf: pantry}}]
