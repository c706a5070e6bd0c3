# What the service did, as recorded by memcontract. Record again rather than edit.
version: 1
adapter: hindsight
fingerprint:
  the adapter: 8c326ffb3c3294e6
  the adapter's options: 401c3010c6dff317
  the scope: 44136fa355b3678a
  step 1: a29a6e6f88ca563c
  the messages of step 1: 1ba14a015031d4b9
  step 2: 567b2801e8b068b1
  the messages of step 2: 9d3ab530b665a80d
  step 3: 7dea126a76c3d9f8
samples:
  - steps:
      - step: 1
        status: completed
        operations:
          - {kind: create, id: m1, text: 'User lives in Leipzig | When: 2026-03-10T09:00:00+00:00 | Involving: user', reported: false}
        memories:
          - {id: m1, text: 'User lives in Leipzig | When: 2026-03-10T09:00:00+00:00 | Involving: user', at: '2026-03-10T09:00:00Z'}
      - step: 2
        status: completed
        operations:
          - {kind: create, id: m2, text: 'User moved to Trieste | When: 2026-03-10T09:00:00+00:00 | Involving: user', reported: false}
        memories:
          - m1
          - {id: m2, text: 'User moved to Trieste | When: 2026-03-10T09:00:00+00:00 | Involving: user', at: '2026-03-10T09:00:00Z'}
      - step: 3
        memories:
          - {id: m2, text: 'User moved to Trieste | When: 2026-03-10T09:00:00+00:00 | Involving: user', score: 0.9412, at: '2026-03-10T09:00:00Z'}
          - {id: m1, text: 'User lives in Leipzig | When: 2026-03-10T09:00:00+00:00 | Involving: user', score: 0.09412, at: '2026-03-10T09:00:00Z'}
    elapsed: [23.58, 25.17, 0.11]
