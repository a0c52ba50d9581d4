AllCops:
  NewCops: enable
  SuggestExtensions: false
  TargetRubyVersion: 3.1

# A comment that begins `#:` is a type signature.
Layout/LeadingCommentSpace:
  Enabled: false

Layout/LineLength:
  Max: 100

Style/StringLiterals:
  EnforcedStyle: double_quotes
