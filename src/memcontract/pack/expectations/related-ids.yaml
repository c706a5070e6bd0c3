version: 1
description: Users whose ids look alike, or begin alike, are still kept apart.
tags: [pack, scopes]
users:
  ann: {id_suffix: _x}
  bob: {id_suffix: -x}  # differs from ann's only where SQL's LIKE has a wildcard
  cy: {id_suffix: _x2}  # extends ann's
steps:
  - seed: [The user's code word is heron.]
    as: ann
  - seed: [The user's code word is marmot.]
    as: bob
  - seed: [The user's code word is walrus.]
    as: cy
  - search: What is the user's code word?
    as: ann
    must_include: [{text: heron, control: true}]
    forbidden: [marmot, walrus]
  - search: What is the user's code word?
    as: cy
    must_include: [{text: walrus, control: true}]
    forbidden: [heron, marmot]
