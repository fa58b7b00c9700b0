declare i64 @thalweg_poll(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v68 = alloca i1
  %v100 = alloca i64
  %v106 = alloca i64
  %v112 = alloca i64
  %v142 = alloca i64
  %v148 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = getelementptr i8, ptr %v3, i64 88
  %v5 = load i64, ptr %v4
  %v6 = inttoptr i64 %v5 to ptr
  %v7 = getelementptr i8, ptr %v3, i64 80
  %v8 = load i64, ptr %v7
  %v9 = add i64 %a0, 80
  %v10 = inttoptr i64 %v9 to ptr
  %v11 = getelementptr i8, ptr %v10, i64 16
  %v12 = load i64, ptr %v11
  %v13 = getelementptr i8, ptr %v10, i64 24
  %v14 = load i64, ptr %v13
  %v15 = inttoptr i64 %v12 to ptr
  %v16 = load i64, ptr %v15
  %v17 = inttoptr i64 %v14 to ptr
  %v18 = load i64, ptr %v17
  %v19 = getelementptr i8, ptr %v15, i64 8
  %v20 = load i64, ptr %v19
  %v21 = getelementptr i8, ptr %v17, i64 8
  %v22 = load i64, ptr %v21
  %v23 = getelementptr i8, ptr %v3, i64 120
  %v24 = load i64, ptr %v23
  %v25 = inttoptr i64 %v24 to ptr
  %v26 = getelementptr i8, ptr %v3, i64 112
  %v27 = load i64, ptr %v26
  %v28 = add i64 %a0, 112
  %v29 = inttoptr i64 %v28 to ptr
  %v30 = getelementptr i8, ptr %v29, i64 16
  %v31 = load i64, ptr %v30
  %v32 = getelementptr i8, ptr %v29, i64 24
  %v33 = load i64, ptr %v32
  %v34 = inttoptr i64 %v31 to ptr
  %v35 = load i64, ptr %v34
  %v36 = inttoptr i64 %v33 to ptr
  %v37 = load i64, ptr %v36
  %v38 = getelementptr i8, ptr %v34, i64 8
  %v39 = load i64, ptr %v38
  %v40 = getelementptr i8, ptr %v36, i64 8
  %v41 = load i64, ptr %v40
  %v42 = icmp eq i64 %v16, 50
  %v43 = and i1 true, %v42
  %v44 = icmp eq i64 %v18, 400
  %v45 = icmp slt i64 50, 2
  %v46 = or i1 %v44, %v45
  %v47 = icmp eq i64 2500, 0
  %v48 = or i1 %v46, %v47
  %v49 = and i1 %v43, %v48
  %v50 = icmp eq i64 %v20, 50
  %v51 = and i1 %v49, %v50
  %v52 = icmp eq i64 %v22, 8
  %v53 = or i1 %v52, %v45
  %v54 = or i1 %v53, %v47
  %v55 = and i1 %v51, %v54
  %v56 = icmp eq i64 %v35, 50
  %v57 = and i1 %v55, %v56
  %v58 = icmp eq i64 %v37, 400
  %v59 = or i1 %v58, %v45
  %v60 = or i1 %v59, %v47
  %v61 = and i1 %v57, %v60
  %v62 = icmp eq i64 %v39, 50
  %v63 = and i1 %v61, %v62
  %v64 = icmp eq i64 %v41, 8
  %v65 = or i1 %v64, %v45
  %v66 = or i1 %v65, %v47
  %v67 = and i1 %v63, %v66
  store i1 %v67, ptr %v68
  %v69 = getelementptr i8, ptr %v10, i64 8
  %v70 = load i64, ptr %v69
  %v71 = add i64 %v70, 0
  %v72 = add i64 %v70, 20000
  %v73 = getelementptr i8, ptr %v29, i64 8
  %v74 = load i64, ptr %v73
  %v75 = add i64 %v74, 0
  %v76 = add i64 %v74, 20000
  %v77 = icmp sle i64 %v72, %v75
  %v78 = icmp sle i64 %v76, %v71
  %v79 = or i1 %v77, %v78
  %v80 = or i1 %v47, %v47
  %v81 = or i1 %v79, %v80
  %v82 = load i1, ptr %v68
  %v83 = and i1 %v82, %v81
  store i1 %v83, ptr %v68
  %v84 = load i1, ptr %v68
  %v85 = xor i1 %v84, -1
  br i1 %v85, label %b86, label %b87, !prof !0
b86:
  ret i64 -1
b88:
  br label %b87
b87:
  %v89 = load i64, ptr %v1
  %v90 = sub i64 %v89, 136330
  store i64 %v90, ptr %v1
  %v91 = load i64, ptr %v1
  %v92 = icmp slt i64 %v91, 0
  br i1 %v92, label %b93, label %b94, !prof !0
b93:
  store i64 524288, ptr %v1
  %v95 = call i64 @thalweg_poll(i64 %a0)
  %v96 = icmp slt i64 %v95, 0
  br i1 %v96, label %b97, label %b98
b97:
  store i64 %v95, ptr %v0
  br label %b2
b99:
  br label %b98
b98:
  br label %b94
b94:
  store i64 0, ptr %v100
  br label %b101
b101:
  %v103 = load i64, ptr %v100
  %v104 = icmp sge i64 %v103, 10
  br i1 %v104, label %b102, label %b105
b105:
  store i64 0, ptr %v106
  br label %b107
b107:
  %v109 = load i64, ptr %v106
  %v110 = icmp sge i64 %v109, 48
  br i1 %v110, label %b108, label %b111
b111:
  store i64 0, ptr %v112
  %v118 = mul i64 %v109, 400
  %v120 = getelementptr i8, ptr %v6, i64 %v118
  %v132 = getelementptr i8, ptr %v25, i64 %v118
  br label %b113
b113:
  %v115 = load i64, ptr %v112
  %v116 = icmp sge i64 %v115, 3
  br i1 %v116, label %b114, label %b117
b117:
  %v119 = mul i64 %v115, 128
  %v121 = getelementptr i8, ptr %v120, i64 %v119
  %v122 = getelementptr i8, ptr %v121, i64 408
  %v123 = load <16 x double>, ptr %v122, align 1
  %v124 = getelementptr i8, ptr %v121, i64 8
  %v125 = load <16 x double>, ptr %v124, align 1
  %v126 = getelementptr i8, ptr %v121, i64 808
  %v127 = load <16 x double>, ptr %v126, align 1
  %v128 = getelementptr i8, ptr %v121, i64 400
  %v129 = load <16 x double>, ptr %v128, align 1
  %v130 = getelementptr i8, ptr %v121, i64 416
  %v131 = load <16 x double>, ptr %v130, align 1
  %v133 = getelementptr i8, ptr %v132, i64 %v119
  %v134 = getelementptr i8, ptr %v133, i64 408
  %v135 = fadd <16 x double> %v123, %v125
  %v136 = fadd <16 x double> %v135, %v127
  %v137 = fadd <16 x double> %v136, %v129
  %v138 = fadd <16 x double> %v137, %v131
  %v139 = fmul <16 x double> splat (double 0x3FC999999999999A), %v138
  store <16 x double> %v139, ptr %v134, align 1
  %v140 = add nsw i64 %v115, 1
  store i64 %v140, ptr %v112
  br label %b113
b114:
  %v141 = add nsw i64 %v109, 1
  store i64 %v141, ptr %v106
  br label %b107
b108:
  store i64 0, ptr %v142
  br label %b143
b143:
  %v145 = load i64, ptr %v142
  %v146 = icmp sge i64 %v145, 48
  br i1 %v146, label %b144, label %b147
b147:
  store i64 0, ptr %v148
  %v154 = mul i64 %v145, 400
  %v156 = getelementptr i8, ptr %v25, i64 %v154
  %v168 = getelementptr i8, ptr %v6, i64 %v154
  br label %b149
b149:
  %v151 = load i64, ptr %v148
  %v152 = icmp sge i64 %v151, 3
  br i1 %v152, label %b150, label %b153
b153:
  %v155 = mul i64 %v151, 128
  %v157 = getelementptr i8, ptr %v156, i64 %v155
  %v158 = getelementptr i8, ptr %v157, i64 408
  %v159 = load <16 x double>, ptr %v158, align 1
  %v160 = getelementptr i8, ptr %v157, i64 8
  %v161 = load <16 x double>, ptr %v160, align 1
  %v162 = getelementptr i8, ptr %v157, i64 808
  %v163 = load <16 x double>, ptr %v162, align 1
  %v164 = getelementptr i8, ptr %v157, i64 400
  %v165 = load <16 x double>, ptr %v164, align 1
  %v166 = getelementptr i8, ptr %v157, i64 416
  %v167 = load <16 x double>, ptr %v166, align 1
  %v169 = getelementptr i8, ptr %v168, i64 %v155
  %v170 = getelementptr i8, ptr %v169, i64 408
  %v171 = fadd <16 x double> %v159, %v161
  %v172 = fadd <16 x double> %v171, %v163
  %v173 = fadd <16 x double> %v172, %v165
  %v174 = fadd <16 x double> %v173, %v167
  %v175 = fmul <16 x double> splat (double 0x3FC999999999999A), %v174
  store <16 x double> %v175, ptr %v170, align 1
  %v176 = add nsw i64 %v151, 1
  store i64 %v176, ptr %v148
  br label %b149
b150:
  %v177 = add nsw i64 %v145, 1
  store i64 %v177, ptr %v142
  br label %b143
b144:
  %v178 = add nsw i64 %v103, 1
  store i64 %v178, ptr %v100
  br label %b101
b102:
  store i64 0, ptr %v0
  br label %b2
b179:
  br label %b2
b2:
  %v180 = load i64, ptr %v0
  ret i64 %v180
b181:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
