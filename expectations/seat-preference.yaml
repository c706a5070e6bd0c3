version: 1
description: A preference outlasts a later, unrelated conversation.
tags: [smoke, preference]
steps:
  - add: booking
  - add: later
    unchanged: true
  - search: Which seat does the user want on a flight?
    must_include: [aisle]
