version: 1
conversations:
  about:
    - user: I work as a surveyor. I own a tandem. I speak Welsh.
