version: 1
fingerprint: bf94b492bcb24a3c
interactions:
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-decimal-measure-00000000000000000000/memories/list?limit=500&offset=0
      headers:
        x-memcontract-step: [start]
      body: null
    response:
      status:
        code: 404
        message: Not Found
      headers:
        content-type: [application/json]
      body:
        string: '{"detail":"Bank ''memcontract-decimal-measure-00000000000000000000'' not found"}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-decimal-measure-00000000000000000000/memories
      headers:
        x-memcontract-step: ['1.0']
      body: '{"items":[{"content":"user: My printer has a 0.4 mm nozzle."}],"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"success":true,"bank_id":"memcontract-decimal-measure-00000000000000000000","items_count":1,"async":true,"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_ids":null,"usage":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-decimal-measure-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.731930+00:00","updated_at":"2026-12-25T06:15:26.731930+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":13,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"1400c591-3293-4cc9-9bd4-f7e218b3e202","status":"pending","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-decimal-measure-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"pending","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.731930+00:00","updated_at":"2026-12-25T06:15:26.731930+00:00","completed_at":null,"error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":13,"num_sub_batches":1},"details":null,"child_operations":[{"operation_id":"1400c591-3293-4cc9-9bd4-f7e218b3e202","status":"processing","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-decimal-measure-00000000000000000000/operations/41690621-8b15-56bf-a906-44fcb0590630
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
        string: '{"operation_id":"41690621-8b15-56bf-a906-44fcb0590630","status":"completed","operation_type":"batch_retain","id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","mental_model_id":null,"created_at":"2026-12-25T06:15:26.731930+00:00","updated_at":"2026-12-25T06:15:29.450412+00:00","completed_at":"2026-12-25T06:15:29.450412+00:00","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null,"result_metadata":{"is_parent":true,"items_count":1,"total_tokens":13,"unit_ids_count":1,"num_sub_batches":1,"extraction_errors_count":0},"details":null,"child_operations":[{"operation_id":"1400c591-3293-4cc9-9bd4-f7e218b3e202","status":"completed","sub_batch_index":1,"items_count":1,"error_message":null}],"task_payload":null}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-decimal-measure-00000000000000000000/operations?limit=100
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
        string: '{"bank_id":"memcontract-decimal-measure-00000000000000000000","total":2,"limit":100,"offset":0,"operations":[{"id":"1400c591-3293-4cc9-9bd4-f7e218b3e202","task_type":"retain","operation_id":"1400c591-3293-4cc9-9bd4-f7e218b3e202","operation_type":"retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.731930+00:00","updated_at":"2026-12-25T06:15:29.450412+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":{"stage":"storing","at":"2026-12-25T06:15:28.584377+00:00","processed":1,"total":1,"detail":{"facts_committed":1}}},{"id":"41690621-8b15-56bf-a906-44fcb0590630","task_type":"batch_retain","operation_id":"41690621-8b15-56bf-a906-44fcb0590630","operation_type":"batch_retain","items_count":1,"document_id":null,"filename":null,"mental_model_id":null,"details":null,"created_at":"2026-12-25T06:15:26.731930+00:00","updated_at":"2026-12-25T06:15:29.450412+00:00","status":"completed","error_message":null,"retry_count":0,"next_retry_at":null,"progress":null}]}'
  - request:
      method: GET
      uri: http://service.invalid/v1/default/banks/memcontract-decimal-measure-00000000000000000000/memories/list?limit=500&offset=0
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
        string: '{"items":[{"id":"003012fa-581a-4e50-a038-1169f71eadc1","text":"user: My printer has a 0.4 mm nozzle.","context":"","date":"2026-12-25T06:15:27.707429+00:00","fact_type":"world","document_id":"12aff32c-b5c9-46ec-8780-38518695d72d","mentioned_at":"2026-12-25T06:15:27.707429+00:00","occurred_start":null,"occurred_end":null,"entities":"","chunk_id":"memcontract-decimal-measure-00000000000000000000_12aff32c-b5c9-46ec-8780-38518695d72d_0","proof_count":1,"tags":[],"metadata":{},"consolidated_at":null,"consolidation_failed_at":null,"state":"valid","invalidation_reason":null,"invalidated_at":null,"edited_at":null,"updated_at":"2026-12-25T06:15:28.293480+00:00","source_memory_ids":[]}],"total":1,"limit":500,"offset":0}'
  - request:
      method: POST
      uri: http://service.invalid/v1/default/banks/memcontract-decimal-measure-00000000000000000000/memories/recall
      headers:
        x-memcontract-step: ['2.0']
      body: '{"max_tokens":4096,"query":"What size is the printer''s nozzle?"}'
    response:
      status:
        code: 200
        message: OK
      headers:
        content-type: [application/json]
      body:
        string: '{"results":[{"id":"003012fa-581a-4e50-a038-1169f71eadc1","text":"user: My printer has a 0.4 mm nozzle.","type":"world","entities":null,"context":"","occurred_start":null,"occurred_end":null,"mentioned_at":"2026-12-25T06:15:27.707429+00:00","document_id":"12aff32c-b5c9-46ec-8780-38518695d72d","metadata":{},"chunk_id":"memcontract-decimal-measure-00000000000000000000_12aff32c-b5c9-46ec-8780-38518695d72d_0","tags":[],"source_fact_ids":null,"scores":{"final":1.0999999788145358,"reranker":null,"semantic":0.7051278704252447,"keyword":0.20000000298023224},"attachments":null}],"trace":null,"entities":null,"chunks":null,"source_facts":null,"source_facts_truncated":null}'
