version: 1
conversations:
  tea:
    - user: My favourite tea is lapsang souchong.
  car:
    - user: I drive a yellow van.
