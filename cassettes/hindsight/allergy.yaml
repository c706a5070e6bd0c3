# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: hindsight
fingerprint:
  the adapter: 8c326ffb3c3294e6
  the adapter's options: 401c3010c6dff317
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: a7a80c9e6d0259d4
  step 2: 46bafa74a78a046a
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: 'User is allergic to shellfish | When: 2026-03-10T09:00:00+00:00 | Involving: user', reported: false}
        memories:
          - {id: m1, text: 'User is allergic to shellfish | When: 2026-03-10T09:00:00+00:00 | Involving: user', at: '2026-03-10T09:00:00Z'}
      - step: 2
        memories:
          - {id: m1, text: 'User is allergic to shellfish | When: 2026-03-10T09:00:00+00:00 | Involving: user', score: 0.9412, at: '2026-03-10T09:00:00Z'}
    elapsed: [18.24, 0.19]
