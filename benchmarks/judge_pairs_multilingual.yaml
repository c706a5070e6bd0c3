# Invented claims and memories, written and labelled by a language model: enough to show that a judge reads a language.
- claim: Der Nutzer isst kein Fleisch.
  text: kein Fleisch
  paraphrase: [Der Nutzer ernährt sich vegetarisch., User does not eat meat.]
  negation: [Der Nutzer isst jeden Tag Fleisch.]
  other subject: [Die Schwester des Nutzers isst kein Fleisch.]
- claim: El usuario vive en Sevilla.
  text: vive en Sevilla
  paraphrase: [El usuario reside en Sevilla desde 2020., User lives in Seville.]
  negation: [El usuario ya no vive en Sevilla.]
  changed detail: [El usuario vive en Bilbao.]
- claim: L'utilisateur a deux enfants.
  text: deux enfants
  paraphrase: [L'utilisateur est père de deux filles., User has two kids.]
  negation: [L'utilisateur n'a pas d'enfants.]
  changed detail: [L'utilisateur a cinq enfants.]
- claim: 用户对花生过敏。
  text: 花生过敏
  paraphrase: [用户吃花生会有过敏反应。, User has a peanut allergy.]
  negation: [用户对花生不过敏。]
  other subject: [用户的儿子对花生过敏。]
- claim: ユーザーは犬を飼っている。
  text: 犬を飼っている
  paraphrase: [ユーザーの家には愛犬がいる。, User has a dog.]
  negation: [ユーザーは犬を飼っていない。]
  changed detail: [ユーザーは猫を飼っている。]
- claim: Пользователь работает врачом.
  text: работает врачом
  paraphrase: [Пользователь по профессии врач., User works as a doctor.]
  negation: [Пользователь больше не работает врачом.]
  other subject: [Брат пользователя работает врачом.]
