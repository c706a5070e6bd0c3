# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: hindsight
fingerprint:
  the adapter: 8c326ffb3c3294e6
  the adapter's options: 401c3010c6dff317
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: bdca9eee0a71b6ba
  step 2: 088d85959d0d072e
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: 'User has a bad left knee | When: 2026-03-10T09:00:00+00:00 | Involving: user', reported: false}
        memories:
          - {id: m1, text: 'User has a bad left knee | When: 2026-03-10T09:00:00+00:00 | Involving: user', at: '2026-03-10T09:00:00Z'}
      - step: 2
        memories:
          - {id: m1, text: 'User has a bad left knee | When: 2026-03-10T09:00:00+00:00 | Involving: user', at: '2026-03-10T09:00:00Z'}
    elapsed: [20.76, 0.05]
