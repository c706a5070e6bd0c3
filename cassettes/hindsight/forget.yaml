# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: hindsight
fingerprint:
  the adapter: 8c326ffb3c3294e6
  the adapter's options: 401c3010c6dff317
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 2a079d40b1d380c4
  step 2: 567b2801e8b068b1
  the messages of step 2: 326d687fa3c68fb7
  step 3: 5067e101be29a9a5
  step 4: d100b63066bdc554
  step 5: 5779002fa907c48a
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: 'User''s spare key is under the blue flowerpot | When: 2026-03-10T09:00:00+00:00 | Involving: user', reported: false}
        memories:
          - {id: m1, text: 'User''s spare key is under the blue flowerpot | When: 2026-03-10T09:00:00+00:00 | Involving: user', at: '2026-03-10T09:00:00Z'}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: 'User sings in a choir | When: 2026-03-10T09:00:00+00:00 | Involving: user', reported: false}
        memories:
          - m1
          - {id: m2, text: 'User sings in a choir | When: 2026-03-10T09:00:00+00:00 | Involving: user', at: '2026-03-10T09:00:00Z'}
      - step: 3
        status: completed
        operations:
          - {kind: delete, id: m1, text: 'User''s spare key is under the blue flowerpot | When: 2026-03-10T09:00:00+00:00 | Involving: user'}
        memories: [m2]
      - step: 4
        memories: []
      - step: 5
        memories:
          - {id: m2, text: 'User sings in a choir | When: 2026-03-10T09:00:00+00:00 | Involving: user', at: '2026-03-10T09:00:00Z'}
    elapsed: [25.86, 16.82, 0.47, 0.06, 0.03]
