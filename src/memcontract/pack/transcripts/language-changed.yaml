version: 1
conversations:
  chinese:
    - user: 我的狗叫豆包。  # My dog is called Doubao.
