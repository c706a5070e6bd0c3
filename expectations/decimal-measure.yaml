version: 1
description: A decimal is neither rounded nor shifted.
tags: [numbers]
steps:
  - add: nozzle
  - search: What size is the printer's nozzle?
    must_include: ["0.4"]
    forbidden: [4 mm]
