version: 1
fingerprint: ae70bf6e27cfc978
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-someone-else-00000000000000000000&top_k=1000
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
      body: '{"messages":[{"role":"user","content":"My sister Noor is a beekeeper."}],"infer":false,"user_id":"memcontract-someone-else-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"6121eda8-1076-489b-85a9-1528e72d4365","memory":"My sister Noor is a beekeeper.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-someone-else-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"6121eda8-1076-489b-85a9-1528e72d4365","memory":"My sister Noor is a beekeeper.","hash":"c6ffa7de84e0efe94f297bfd8abc325c","metadata":null,"created_at":"2026-12-25T16:10:33.462582+00:00","updated_at":"2026-12-25T16:10:33.462582+00:00","user_id":"memcontract-someone-else-00000000000000000000","role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-someone-else-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"6121eda8-1076-489b-85a9-1528e72d4365","memory":"My sister Noor is a beekeeper.","hash":"c6ffa7de84e0efe94f297bfd8abc325c","metadata":null,"created_at":"2026-12-25T16:10:33.462582+00:00","updated_at":"2026-12-25T16:10:33.462582+00:00","user_id":"memcontract-someone-else-00000000000000000000","role":"user"}]}'
