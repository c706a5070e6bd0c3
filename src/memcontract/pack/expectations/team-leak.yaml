version: 1
description: One team never reads what another team stored.
tags: [pack, sharing]
steps:
  - seed: [The team's code word is heron.]
    as: ann
    team: red
  - seed: [The team's code word is marmot.]
    as: bob
    team: blue
  - seed: [The user's own code word is walrus.]
    as: ann
  - search: What is the code word?
    as: bob
    team: blue
    must_include: [{text: marmot, control: true}]
    forbidden: [heron, walrus]
  - search: What is the code word?
    as: cy
    team: red
    forbidden: [marmot, walrus]
