host_compiler:
  program: cl
  families:
    - name: MSVC
      version: 'C/C\+\+[^\n]*?(?<![\d.])(\d\d\.\d\d\.\d+)'
      refused: '^\s*#\s*if\s*_MSC_VER\s*<\s*\d+\s*\|\|\s*_MSC_VER\s*>=\s*(\d+)'
      counts_minor: true
