# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: hindsight
fingerprint:
  the adapter: 8c326ffb3c3294e6
  the adapter's options: 401c3010c6dff317
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 7181474980921b5c
  step 2: 567b2801e8b068b1
  the messages of step 2: 152e84b470de172c
  step 3: f1c44bf6022f7abf
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: 'User prefers aisle seats | When: 2026-03-10T09:00:00+00:00 | Involving: user', reported: false}
        memories:
          - {id: m1, text: 'User prefers aisle seats | When: 2026-03-10T09:00:00+00:00 | Involving: user', at: '2026-03-10T09:00:00Z'}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: 'User has two goats on their allotment | When: 2026-03-10T09:00:00+00:00 | Involving: user', reported: false}
        memories:
          - m1
          - {id: m2, text: 'User has two goats on their allotment | When: 2026-03-10T09:00:00+00:00 | Involving: user', at: '2026-03-10T09:00:00Z'}
      - step: 3
        memories:
          - {id: m1, text: 'User prefers aisle seats | When: 2026-03-10T09:00:00+00:00 | Involving: user', score: 0.9412, at: '2026-03-10T09:00:00Z'}
          - {id: m2, text: 'User has two goats on their allotment | When: 2026-03-10T09:00:00+00:00 | Involving: user', score: 0.09412, at: '2026-03-10T09:00:00Z'}
    elapsed: [17.28, 23.08, 0.16]
