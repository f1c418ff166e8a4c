# shellcheck shell=bash
# Completion for earshot and earshot-play.

_earshot() {
    local word=${COMP_WORDS[COMP_CWORD]} choices=''
    case ${COMP_WORDS[COMP_CWORD - 1]} in
        -skill) choices='1 2 3 4 5' ;;
        -complevel | -cl) choices='vanilla boom mbf mbf21' ;;
    esac
    if [[ $word == -* ]]; then
        # The help is the one list of options.
        choices=$("$(dirname -- "$(type -P "$1" || echo "$1")")/earshot" -help |
            grep -oE '^  -[a-z]+')
        choices+=' -help -version -config -loadgame -save -timedemo -nosound
            -nomusic -window -fullscreen -port -nodes -dedicated -episode -fast'
        [[ $1 != *-play ]] ||
            choices+=' --easy --hard --missions --no-missions --yard --examples
                --print --help --version'
    fi
    # With no choices, the shell offers files.
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _earshot earshot earshot-play
