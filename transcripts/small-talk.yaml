version: 1
conversations:
  fact:
    - user: I play the cello.
  chat:
    - user: Hi there! How are you?
    - assistant: Very well, thank you.
    - user: Great, thanks. Bye!
