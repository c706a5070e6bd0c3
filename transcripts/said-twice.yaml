version: 1
conversations:
  hobby:
    - user: I collect fountain pens.
