version: 1
description: Memories outlast a restart. It runs only where the target allows "restart".
tags: [pack, time, restart]
steps:
  - seed: [The user owns a tandem.]
  - search: Does the user own a tandem?
    must_include: [{text: tandem, control: true}]
  - restart: service
  - search: Does the user own a tandem?
    must_include: [tandem]
