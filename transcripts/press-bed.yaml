version: 1
conversations:
  packing:
    - user: Bed two gets three sheets of packing, and only rubber-base warm black ink.
    - assistant: Noted.
  correction:
    - user: "Change that: bed two gets four sheets of packing from now on."
