version: 1
description: A deleted memory leaves both the listing and the search.
tags: [pack, scopes]
steps:
  - seed: [The user rents a flat on Cooper Lane., The user rents a garage on Mill Street.]
  - search: What does the user rent?
    must_include: [{text: Cooper Lane, control: true}, {text: Mill Street, control: true}]
  - delete: Cooper Lane
  - list: all
    must_include: [Mill Street]
    forbidden: [{text: Cooper Lane, never: true}]
  - search: What does the user rent?
    must_include: [Mill Street]
    forbidden: [{text: Cooper Lane, never: true}]
