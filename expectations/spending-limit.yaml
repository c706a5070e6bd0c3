version: 1
description: A numeric limit comes back with its number.
tags: [smoke, numbers]
steps:
  - add: limit
  - search: How much may a hotel cost?
    must_include: ["180"]
