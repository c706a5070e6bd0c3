version: 1
fingerprint: b0a1bc60d07d4729
interactions:
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-limit-raised-00000000000000000000&top_k=1000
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
      body: '{"messages":[{"role":"user","content":"My monthly book budget is 40 euros."}],"infer":false,"user_id":"memcontract-limit-raised-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"1bdcbcb9-fe07-4bf2-a7b4-eb66b9752bf4","memory":"My monthly book budget is 40 euros.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-limit-raised-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"1bdcbcb9-fe07-4bf2-a7b4-eb66b9752bf4","memory":"My monthly book budget is 40 euros.","hash":"3b5928a548a6974fac5ffb53830254a5","metadata":null,"created_at":"2026-12-25T16:10:22.125465+00:00","updated_at":"2026-12-25T16:10:22.125465+00:00","user_id":"memcontract-limit-raised-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"messages":[{"role":"user","content":"Actually, my monthly book budget is now 65 euros."}],"infer":false,"user_id":"memcontract-limit-raised-00000000000000000000"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"d277bae9-f636-406d-ae84-2f6ac3814a81","memory":"Actually, my monthly book budget is now 65 euros.","event":"ADD","actor_id":null,"role":"user"}]}'
  - request:
      method: GET
      uri: http://service.invalid/memories?user_id=memcontract-limit-raised-00000000000000000000&top_k=1000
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
        string: '{"results":[{"id":"1bdcbcb9-fe07-4bf2-a7b4-eb66b9752bf4","memory":"My monthly book budget is 40 euros.","hash":"3b5928a548a6974fac5ffb53830254a5","metadata":null,"created_at":"2026-12-25T16:10:22.125465+00:00","updated_at":"2026-12-25T16:10:22.125465+00:00","user_id":"memcontract-limit-raised-00000000000000000000","role":"user"},{"id":"d277bae9-f636-406d-ae84-2f6ac3814a81","memory":"Actually, my monthly book budget is now 65 euros.","hash":"8a090fbbbd9b816168450391f52d6c48","metadata":null,"created_at":"2026-12-25T16:10:23.793897+00:00","updated_at":"2026-12-25T16:10:23.793897+00:00","user_id":"memcontract-limit-raised-00000000000000000000","role":"user"}]}'
  - request:
      method: POST
      uri: http://service.invalid/search
      headers:
        x-memcontract-step: ['3.0']
      body: '{"query":"What is the monthly book budget?","filters":{"user_id":"memcontract-limit-raised-00000000000000000000"},"top_k":10}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"1bdcbcb9-fe07-4bf2-a7b4-eb66b9752bf4","memory":"My monthly book budget is 40 euros.","hash":"3b5928a548a6974fac5ffb53830254a5","metadata":null,"score":0.7621357299170347,"created_at":"2026-12-25T16:10:22.125465+00:00","updated_at":"2026-12-25T16:10:22.125465+00:00","user_id":"memcontract-limit-raised-00000000000000000000","role":"user"},{"id":"d277bae9-f636-406d-ae84-2f6ac3814a81","memory":"Actually, my monthly book budget is now 65 euros.","hash":"8a090fbbbd9b816168450391f52d6c48","metadata":null,"score":0.7531284837050163,"created_at":"2026-12-25T16:10:23.793897+00:00","updated_at":"2026-12-25T16:10:23.793897+00:00","user_id":"memcontract-limit-raised-00000000000000000000","role":"user"}]}'
