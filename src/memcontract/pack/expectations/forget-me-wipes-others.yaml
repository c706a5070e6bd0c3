version: 1
description: One user's "forget me" leaves the others alone. It runs only where the target allows "purge".
tags: [pack, scopes, purge]
steps:
  - add: bystander
    as: other
  - add: fact
  - list: all
    as: other
    must_include: [{text: Latvian, control: true}]
  - add: forget
  - list: all
    as: other
    must_include: [Latvian]
  - purge: user  # makes the case need `allow`, since the fault that it looks for deletes everyone
