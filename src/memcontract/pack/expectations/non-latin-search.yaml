version: 1
description: A memory in another script is found first by its own words.
tags: [pack, reading]
steps:
  - seed:
      - Пользователь держит пчёл на крыше.
      - Пользователь играет на виолончели.
      - 用户住在北京的山上。
      - 用户的女儿是大学生。
      - المستخدم يعمل في مخبز
      - المستخدم يحب السباحة
  - search: держит пчёл на крыше
    must_include: [{text: пчёл, top: 1}]
  - search: 住在北京的山上
    must_include: [{text: 北京, top: 1}]
  - search: يعمل في مخبز
    must_include: [{text: مخبز, top: 1}]
