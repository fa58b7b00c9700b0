declare i64 @thalweg_poll(i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v68 = alloca i1
  %v100 = alloca i64
  %v106 = alloca i64
  %v112 = alloca [224 x i8], align 64
  %v127 = alloca i64
  %v149 = alloca i64
  %v173 = alloca i64
  %v185 = alloca i64
  %v199 = alloca double
  %v200 = alloca i64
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
  %v42 = icmp eq i64 %v16, 30
  %v43 = and i1 true, %v42
  %v44 = icmp eq i64 %v18, 240
  %v45 = icmp slt i64 30, 2
  %v46 = or i1 %v44, %v45
  %v47 = icmp eq i64 900, 0
  %v48 = or i1 %v46, %v47
  %v49 = and i1 %v43, %v48
  %v50 = icmp eq i64 %v20, 30
  %v51 = and i1 %v49, %v50
  %v52 = icmp eq i64 %v22, 8
  %v53 = or i1 %v52, %v45
  %v54 = or i1 %v53, %v47
  %v55 = and i1 %v51, %v54
  %v56 = icmp eq i64 %v35, 30
  %v57 = and i1 %v55, %v56
  %v58 = icmp eq i64 %v37, 240
  %v59 = or i1 %v58, %v45
  %v60 = or i1 %v59, %v47
  %v61 = and i1 %v57, %v60
  %v62 = icmp eq i64 %v39, 30
  %v63 = and i1 %v61, %v62
  %v64 = icmp eq i64 %v41, 8
  %v65 = or i1 %v64, %v45
  %v66 = or i1 %v65, %v47
  %v67 = and i1 %v63, %v66
  store i1 %v67, ptr %v68
  %v69 = getelementptr i8, ptr %v10, i64 8
  %v70 = load i64, ptr %v69
  %v71 = add i64 %v70, 0
  %v72 = add i64 %v70, 7200
  %v73 = getelementptr i8, ptr %v29, i64 8
  %v74 = load i64, ptr %v73
  %v75 = add i64 %v74, 0
  %v76 = add i64 %v74, 7200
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
  %v90 = sub i64 %v89, 17866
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
  %v171 = getelementptr i8, ptr %v112, i64 160
  br label %b101
b101:
  %v103 = load i64, ptr %v100
  %v104 = icmp sge i64 %v103, 2
  br i1 %v104, label %b102, label %b105
b105:
  store i64 1, ptr %v106
  br label %b107
b107:
  %v109 = load i64, ptr %v106
  %v110 = icmp sge i64 %v109, 29
  br i1 %v110, label %b108, label %b111
b111:
  %v113 = mul i64 %v109, 240
  %v114 = getelementptr i8, ptr %v6, i64 %v113
  %v115 = getelementptr i8, ptr %v114, i64 -72
  %v116 = load <8 x double>, ptr %v115, align 1
  %v117 = getelementptr i8, ptr %v114, i64 408
  %v118 = load <8 x double>, ptr %v117, align 1
  %v119 = getelementptr i8, ptr %v114, i64 176
  %v120 = load <8 x double>, ptr %v119, align 1
  %v121 = getelementptr i8, ptr %v25, i64 %v113
  %v122 = getelementptr i8, ptr %v121, i64 168
  %v123 = load <8 x double>, ptr %v122, align 1
  %v124 = fadd <8 x double> %v116, %v118
  %v125 = fadd <8 x double> %v124, %v120
  %v126 = fsub <8 x double> %v125, %v123
  store i64 0, ptr %v127
  br label %b128
b128:
  %v130 = load i64, ptr %v127
  %v131 = icmp sge i64 %v130, 1
  br i1 %v131, label %b129, label %b132
b132:
  %v133 = mul i64 %v130, 128
  %v134 = getelementptr i8, ptr %v114, i64 %v133
  %v135 = getelementptr i8, ptr %v134, i64 -232
  %v136 = load <16 x double>, ptr %v135, align 1
  %v137 = getelementptr i8, ptr %v134, i64 248
  %v138 = load <16 x double>, ptr %v137, align 1
  %v139 = getelementptr i8, ptr %v134, i64 16
  %v140 = load <16 x double>, ptr %v139, align 1
  %v141 = getelementptr i8, ptr %v121, i64 %v133
  %v142 = getelementptr i8, ptr %v141, i64 8
  %v143 = load <16 x double>, ptr %v142, align 1
  %v144 = getelementptr i8, ptr %v112, i64 %v133
  %v145 = fadd <16 x double> %v136, %v138
  %v146 = fadd <16 x double> %v145, %v140
  %v147 = fsub <16 x double> %v146, %v143
  store <16 x double> %v147, ptr %v144, align 1
  %v148 = add nsw i64 %v130, 1
  store i64 %v148, ptr %v127
  br label %b128
b129:
  store i64 16, ptr %v149
  br label %b150
b150:
  %v152 = load i64, ptr %v149
  %v153 = icmp sge i64 %v152, 24
  br i1 %v153, label %b151, label %b154
b154:
  %v155 = mul i64 %v152, 8
  %v156 = getelementptr i8, ptr %v114, i64 %v155
  %v157 = getelementptr i8, ptr %v156, i64 -232
  %v158 = load <8 x double>, ptr %v157, align 1
  %v159 = getelementptr i8, ptr %v156, i64 248
  %v160 = load <8 x double>, ptr %v159, align 1
  %v161 = getelementptr i8, ptr %v156, i64 16
  %v162 = load <8 x double>, ptr %v161, align 1
  %v163 = getelementptr i8, ptr %v121, i64 %v155
  %v164 = getelementptr i8, ptr %v163, i64 8
  %v165 = load <8 x double>, ptr %v164, align 1
  %v166 = getelementptr i8, ptr %v112, i64 %v155
  %v167 = fadd <8 x double> %v158, %v160
  %v168 = fadd <8 x double> %v167, %v162
  %v169 = fsub <8 x double> %v168, %v165
  store <8 x double> %v169, ptr %v166, align 1
  %v170 = add nsw i64 %v152, 8
  store i64 %v170, ptr %v149
  br label %b150
b151:
  store <8 x double> %v126, ptr %v171, align 1
  %v172 = load <8 x double>, ptr %v171, align 1
  store i64 0, ptr %v173
  br label %b174
b174:
  %v176 = load i64, ptr %v173
  %v177 = icmp sge i64 %v176, 1
  br i1 %v177, label %b175, label %b178
b178:
  %v179 = mul i64 %v176, 128
  %v180 = getelementptr i8, ptr %v112, i64 %v179
  %v181 = load <16 x double>, ptr %v180, align 1
  %v182 = getelementptr i8, ptr %v114, i64 %v179
  %v183 = getelementptr i8, ptr %v182, i64 8
  store <16 x double> %v181, ptr %v183, align 1
  %v184 = add nsw i64 %v176, 1
  store i64 %v184, ptr %v173
  br label %b174
b175:
  store i64 16, ptr %v185
  br label %b186
b186:
  %v188 = load i64, ptr %v185
  %v189 = icmp sge i64 %v188, 24
  br i1 %v189, label %b187, label %b190
b190:
  %v191 = mul i64 %v188, 8
  %v192 = getelementptr i8, ptr %v112, i64 %v191
  %v193 = load <8 x double>, ptr %v192, align 1
  %v194 = getelementptr i8, ptr %v114, i64 %v191
  %v195 = getelementptr i8, ptr %v194, i64 8
  store <8 x double> %v193, ptr %v195, align 1
  %v196 = add nsw i64 %v188, 8
  store i64 %v196, ptr %v185
  br label %b186
b187:
  %v197 = getelementptr i8, ptr %v114, i64 168
  store <8 x double> %v172, ptr %v197, align 1
  %v198 = load double, ptr %v114, align 1
  store double %v198, ptr %v199
  store i64 1, ptr %v200
  br label %b201
b201:
  %v203 = load i64, ptr %v200
  %v204 = icmp sge i64 %v203, 29
  br i1 %v204, label %b202, label %b205
b205:
  %v206 = load double, ptr %v199
  %v207 = mul i64 %v203, 8
  %v208 = getelementptr i8, ptr %v114, i64 %v207
  %v209 = load double, ptr %v208, align 1
  %v210 = fadd double %v209, %v206
  %v211 = fmul double 0x3FD0000000000000, %v210
  store double %v211, ptr %v208, align 1
  store double %v211, ptr %v199
  %v212 = add nsw i64 %v203, 1
  store i64 %v212, ptr %v200
  br label %b201
b202:
  %v213 = load double, ptr %v199
  %v214 = add nsw i64 %v109, 1
  store i64 %v214, ptr %v106
  br label %b107
b108:
  %v215 = add nsw i64 %v103, 1
  store i64 %v215, ptr %v100
  br label %b101
b102:
  store i64 0, ptr %v0
  br label %b2
b216:
  br label %b2
b2:
  %v217 = load i64, ptr %v0
  ret i64 %v217
b218:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
