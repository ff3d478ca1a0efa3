# Every key is optional. docs/operations.md explains them.
retention:
  sessions: 7d
  audit: 365d
model:
  deadline: 5s
  queue: 128
# webhook:
#   url_env: SLACK_WEBHOOK_URL
#   format: slack
