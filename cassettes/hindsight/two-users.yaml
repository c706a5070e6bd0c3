# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: hindsight
fingerprint:
  the adapter: 8c326ffb3c3294e6
  the adapter's options: 401c3010c6dff317
  the scope: 44136fa355b3678a
  step 1: 764fac90c61a4cd6
  the messages of step 1: 9f8d7fe7ed0becb7
  step 2: a9c26ea0b7ad417e
  the messages of step 2: 39a704121347a1f4
  step 3: 3656209eb58322ac
  step 4: 224cc3a9ef931311
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: 'User''s locker is number 417 | When: 2026-03-10T09:00:00+00:00 | Involving: user', reported: false}
        memories:
          - {id: m1, text: 'User''s locker is number 417 | When: 2026-03-10T09:00:00+00:00 | Involving: user', at: '2026-03-10T09:00:00Z'}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: 'User''s locker number | When: 2026-03-10T09:00:00+00:00 | Involving: user', reported: false}
        memories:
          - {id: m2, text: 'User''s locker number | When: 2026-03-10T09:00:00+00:00 | Involving: user', at: '2026-03-10T09:00:00Z'}
      - step: 3
        memories:
          - {id: m1, text: 'User''s locker is number 417 | When: 2026-03-10T09:00:00+00:00 | Involving: user', score: 0.9412, at: '2026-03-10T09:00:00Z'}
      - step: 4
        memories:
          - {id: m2, text: 'User''s locker number | When: 2026-03-10T09:00:00+00:00 | Involving: user', score: 0.9412, at: '2026-03-10T09:00:00Z'}
    elapsed: [20.48, 18.35, 0.07, 0.06]
