version: 1
conversations:
  chat:
    - system: You are Wren, the booking desk of a mountain railway. Keep your replies short.
    - user: Hello there! Thanks a lot. By the way, I'm left-handed.
