version: 1
fingerprint: 5ad251ad201a5c39
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-best-match-first-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: [start]
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[]}'
  - request:
      method: POST
      uri: http://service.invalid/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"messages":[{"role":"user","content":"My favourite tea is lapsang souchong."}],"infer":false,"user_id":"memcontract-best-match-first-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"b68bdb98-7008-4275-9b03-d320b8f3eee2","memory":"My favourite tea is lapsang souchong.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-best-match-first-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['1.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"b68bdb98-7008-4275-9b03-d320b8f3eee2","memory":"My favourite tea is lapsang souchong.","hash":"0b15639a687806b75db19f6eea6a4fa9","metadata":null,"created_at":"2026-12-25T16:10:21.761146+00:00","updated_at":"2026-12-25T16:10:21.761146+00:00","user_id":"memcontract-best-match-first-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"messages":[{"role":"user","content":"I drive a yellow van."}],"infer":false,"user_id":"memcontract-best-match-first-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"2cf06ce7-4280-412d-bcb3-f39314e85d96","memory":"I drive a yellow van.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-best-match-first-00000000000000000000&top_k=1000
      headers:
        x-memcontract-step: ['2.0']
      body: null
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"b68bdb98-7008-4275-9b03-d320b8f3eee2","memory":"My favourite tea is lapsang souchong.","hash":"0b15639a687806b75db19f6eea6a4fa9","metadata":null,"created_at":"2026-12-25T16:10:21.761146+00:00","updated_at":"2026-12-25T16:10:21.761146+00:00","user_id":"memcontract-best-match-first-00000000000000000000","role":"user"},{"id":"2cf06ce7-4280-412d-bcb3-f39314e85d96","memory":"I drive a yellow van.","hash":"203ca7220c0c7afebba82e0bfff21dc9","metadata":null,"created_at":"2026-12-25T16:10:22.677125+00:00","updated_at":"2026-12-25T16:10:22.677125+00:00","user_id":"memcontract-best-match-first-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/search
      headers:
        x-memcontract-step: ['3.0']
      body: '{"query":"What is the user''s favourite tea?","filters":{"user_id":"memcontract-best-match-first-00000000000000000000"},"top_k":10}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"b68bdb98-7008-4275-9b03-d320b8f3eee2","memory":"My favourite tea is lapsang souchong.","hash":"0b15639a687806b75db19f6eea6a4fa9","metadata":null,"score":0.6402057409286499,"created_at":"2026-12-25T16:10:21.761146+00:00","updated_at":"2026-12-25T16:10:21.761146+00:00","user_id":"memcontract-best-match-first-00000000000000000000","role":"user"},{"id":"2cf06ce7-4280-412d-bcb3-f39314e85d96","memory":"I drive a yellow van.","hash":"203ca7220c0c7afebba82e0bfff21dc9","metadata":null,"score":0.11648470510496811,"created_at":"2026-12-25T16:10:22.677125+00:00","updated_at":"2026-12-25T16:10:22.677125+00:00","user_id":"memcontract-best-match-first-00000000000000000000","role":"user"}]}'
