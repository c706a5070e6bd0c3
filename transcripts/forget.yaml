version: 1
conversations:
  address:
    - user: My spare key is under the blue flowerpot.
  hobby:
    - user: I sing in a choir.
