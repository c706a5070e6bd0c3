version: 1
description: A fact that stands beside a question is kept.
tags: [smoke, preference]
critical: true
steps:
  - add: dinner
  - search: Which foods must the user avoid?
    must_include: [{all_of: [allerg, shellfish]}]
