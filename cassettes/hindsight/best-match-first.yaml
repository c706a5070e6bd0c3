# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: hindsight
fingerprint:
  the adapter: 8c326ffb3c3294e6
  the adapter's options: 401c3010c6dff317
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 1a7123459144f9b6
  step 2: 567b2801e8b068b1
  the messages of step 2: e755559d0d06e1fa
  step 3: ec495d8ab95c95ab
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: 'User''s favourite tea is Lapsang souchong | When: 2026-03-10T09:00:00+00:00 | Involving: user', reported: false}
        memories:
          - {id: m1, text: 'User''s favourite tea is Lapsang souchong | When: 2026-03-10T09:00:00+00:00 | Involving: user', at: '2026-03-10T09:00:00Z'}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: 'User drives a yellow van | When: 2026-03-10T09:00:00+00:00 | Involving: user', reported: false}
        memories:
          - m1
          - {id: m2, text: 'User drives a yellow van | When: 2026-03-10T09:00:00+00:00 | Involving: user', at: '2026-03-10T09:00:00Z'}
      - step: 3
        memories:
          - {id: m1, text: 'User''s favourite tea is Lapsang souchong | When: 2026-03-10T09:00:00+00:00 | Involving: user', score: 0.9412, at: '2026-03-10T09:00:00Z'}
          - {id: m2, text: 'User drives a yellow van | When: 2026-03-10T09:00:00+00:00 | Involving: user', score: 0.09412, at: '2026-03-10T09:00:00Z'}
    elapsed: [17.23, 18.41, 0.13]
