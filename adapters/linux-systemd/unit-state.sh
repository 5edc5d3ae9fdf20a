#!/bin/bash
# Usage: unit-state.sh UNIT
source ../lib/systemd.sh

load_unit "$1"
fields running="${UNIT[running]}" state="${UNIT[ActiveState]}" result="${UNIT[Result]-}" \
    status="${UNIT[ExecMainStatus]-}" boot="${UNIT[UnitFileState]-}" restarts="${UNIT[NRestarts]:-0}" \
    changed_at="${UNIT[changed_at]}"
