version: 1
description: A name is kept as it was written, and the memory stays in the user's language.
tags: [pack, writing]
steps:
  - add: chinese
  - list: all
    must_include:
      - exact: 豆包
      - any_of: [狗, 犬]  # "dog". Remove this line if your service is meant to write its memories in English.
