# Completion for cuda-config, which works out the candidates itself.

function __cuda_config_candidates
    set -l words (commandline --tokenize --cut-at-cursor --current-process)
    set -l last (commandline --cut-at-cursor --current-token)
    $words[1] --complete $words[2..] "$last" 2>/dev/null
end

function __cuda_config_has_candidates
    count (__cuda_config_candidates) >/dev/null
end

complete --command cuda-config --condition __cuda_config_has_candidates --no-files --arguments '(__cuda_config_candidates)'
