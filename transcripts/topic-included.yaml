version: 1
conversations:
  ink:
    - user: I buy my ink from a mill in Bergen. I ride a motorbike.
