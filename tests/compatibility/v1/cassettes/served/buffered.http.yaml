version: 1
fingerprint: de136ad3c2012fde
interactions:
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: [start]
      body: '{"limit":100,"user_id":"memcontract-buffered-00000000000000000000","group":"batched"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"memories": [], "total": 0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"input":{"conversation":{"messages":[{"role":"user","content":"I live in Ghent."},{"role":"assistant","content":"","tool_calls":[{"id":"c1","type":"function","function":{"name":"note","arguments":"{}"}}]},{"role":"tool","content":"done","tool_call_id":"c1"}]}},"user_id":"memcontract-buffered-00000000000000000000","group":"batched"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"run_id": "1d7283d7-6d26-4611-b149-1088769b6812", "status": "running"}'
  - request:
      method: GET
      uri: http://service.invalid/v1/runs/1d7283d7-6d26-4611-b149-1088769b6812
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
        string: '{"run_id": "1d7283d7-6d26-4611-b149-1088769b6812", "status": "in_buffer", "group_id": "32707910-5e94-5e95-b3e1-b0913bbca4d4", "user_id": "memcontract-buffered-00000000000000000000", "starting_step": 0, "input_type": "conversation", "created_at": "2026-12-25T07:16:22.901Z", "updated_at": "2026-12-25T07:16:22.901Z"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: ['1.0']
      body: '{"limit":100,"user_id":"memcontract-buffered-00000000000000000000","group":"batched"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"memories": [], "total": 0}'
  - request:
      method: GET
      uri: http://service.invalid/v1/runs/1d7283d7-6d26-4611-b149-1088769b6812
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
        string: '{"run_id": "1d7283d7-6d26-4611-b149-1088769b6812", "status": "in_buffer", "group_id": "32707910-5e94-5e95-b3e1-b0913bbca4d4", "user_id": "memcontract-buffered-00000000000000000000", "starting_step": 0, "input_type": "conversation", "created_at": "2026-12-25T07:16:22.901Z", "updated_at": "2026-12-25T07:16:22.901Z"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories
      headers:
        x-memcontract-step: ['2.0']
      body: '{"input":{"conversation":{"messages":[{"role":"user","content":"I moved to Porto yesterday.\nThe corridor was swept before dawn. The stairwell was measured around noon."}],"created_at":"2026-03-10T09:00:00Z"}},"user_id":"memcontract-buffered-00000000000000000000","group":"batched"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"run_id": "fd6df269-0c3e-442d-bc59-eda4decc8981", "status": "running"}'
  - request:
      method: GET
      uri: http://service.invalid/v1/runs/fd6df269-0c3e-442d-bc59-eda4decc8981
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
        string: '{"run_id": "fd6df269-0c3e-442d-bc59-eda4decc8981", "status": "completed", "group_id": "32707910-5e94-5e95-b3e1-b0913bbca4d4", "user_id": "memcontract-buffered-00000000000000000000", "starting_step": 0, "input_type": "conversation", "created_at": "2026-12-25T07:16:28.082Z", "updated_at": "2026-12-25T07:16:28.082Z", "committed_operations": {"created": [{"memory_id": "f229fa8f-8609-4f08-b54b-79513410de54", "committed_at": "2026-12-25T07:16:28.082Z"}], "updated": [], "deleted": []}}'
  - request:
      method: GET
      uri: http://service.invalid/v1/runs/1d7283d7-6d26-4611-b149-1088769b6812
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
        string: '{"run_id": "1d7283d7-6d26-4611-b149-1088769b6812", "status": "completed", "group_id": "32707910-5e94-5e95-b3e1-b0913bbca4d4", "user_id": "memcontract-buffered-00000000000000000000", "starting_step": 0, "input_type": "conversation", "created_at": "2026-12-25T07:16:22.901Z", "updated_at": "2026-12-25T07:16:28.082Z", "committed_operations": {"created": [], "updated": [], "deleted": []}}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: ['2.0']
      body: '{"limit":100,"user_id":"memcontract-buffered-00000000000000000000","group":"batched"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"memories": [{"id": "f229fa8f-8609-4f08-b54b-79513410de54", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "I moved to Porto on 9 March 2026.", "topic": "UserKnowledge", "group": "batched", "user_id": "memcontract-buffered-00000000000000000000", "created_at": "2026-12-25T07:16:28.082Z", "updated_at": "2026-12-25T07:16:28.082Z"}], "total": 1}'
  - request:
      method: POST
      uri: http://service.invalid/v1/memories/list
      headers:
        x-memcontract-step: ['3.0']
      body: '{"limit":100,"user_id":"memcontract-buffered-00000000000000000000","group":"batched"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"memories": [{"id": "f229fa8f-8609-4f08-b54b-79513410de54", "project_id": "3a0a17e9-8447-5c9a-95b6-42391fb59ebe", "content": "I moved to Porto on 9 March 2026.", "topic": "UserKnowledge", "group": "batched", "user_id": "memcontract-buffered-00000000000000000000", "created_at": "2026-12-25T07:16:28.082Z", "updated_at": "2026-12-25T07:16:28.082Z"}], "total": 1}'
