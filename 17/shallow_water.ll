declare i64 @thalweg_poll(i64)
declare i64 @thalweg_fork(i64, i64, i64, i64, i64, i64)
define  i64 @kernel(i64 %a0) #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v107 = alloca i1
  %v167 = alloca i64
  %v185 = alloca i64
  %v205 = alloca i64
  %v224 = alloca i64
  %v234 = alloca i64
  %v246 = alloca [8 x i64], align 64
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
  %v42 = getelementptr i8, ptr %v3, i64 152
  %v43 = load i64, ptr %v42
  %v44 = inttoptr i64 %v43 to ptr
  %v45 = getelementptr i8, ptr %v3, i64 144
  %v46 = load i64, ptr %v45
  %v47 = add i64 %a0, 144
  %v48 = inttoptr i64 %v47 to ptr
  %v49 = getelementptr i8, ptr %v48, i64 16
  %v50 = load i64, ptr %v49
  %v51 = getelementptr i8, ptr %v48, i64 24
  %v52 = load i64, ptr %v51
  %v53 = inttoptr i64 %v50 to ptr
  %v54 = load i64, ptr %v53
  %v55 = inttoptr i64 %v52 to ptr
  %v56 = load i64, ptr %v55
  %v57 = getelementptr i8, ptr %v53, i64 8
  %v58 = load i64, ptr %v57
  %v59 = getelementptr i8, ptr %v55, i64 8
  %v60 = load i64, ptr %v59
  %v61 = getelementptr i8, ptr %v3, i64 176
  %v62 = load double, ptr %v61
  %v63 = getelementptr i8, ptr %v3, i64 184
  %v64 = load double, ptr %v63
  %v65 = getelementptr i8, ptr %v3, i64 192
  %v66 = load double, ptr %v65
  %v67 = icmp eq i64 %v16, 45
  %v68 = and i1 true, %v67
  %v69 = icmp eq i64 %v18, 360
  %v70 = icmp slt i64 45, 2
  %v71 = or i1 %v69, %v70
  %v72 = icmp eq i64 2025, 0
  %v73 = or i1 %v71, %v72
  %v74 = and i1 %v68, %v73
  %v75 = icmp eq i64 %v20, 45
  %v76 = and i1 %v74, %v75
  %v77 = icmp eq i64 %v22, 8
  %v78 = or i1 %v77, %v70
  %v79 = or i1 %v78, %v72
  %v80 = and i1 %v76, %v79
  %v81 = icmp eq i64 %v35, 45
  %v82 = and i1 %v80, %v81
  %v83 = icmp eq i64 %v37, 368
  %v84 = or i1 %v83, %v70
  %v85 = icmp eq i64 2070, 0
  %v86 = or i1 %v84, %v85
  %v87 = and i1 %v82, %v86
  %v88 = icmp eq i64 %v39, 46
  %v89 = and i1 %v87, %v88
  %v90 = icmp eq i64 %v41, 8
  %v91 = icmp slt i64 46, 2
  %v92 = or i1 %v90, %v91
  %v93 = or i1 %v92, %v85
  %v94 = and i1 %v89, %v93
  %v95 = icmp eq i64 %v54, 46
  %v96 = and i1 %v94, %v95
  %v97 = icmp eq i64 %v56, 360
  %v98 = or i1 %v97, %v91
  %v99 = or i1 %v98, %v85
  %v100 = and i1 %v96, %v99
  %v101 = icmp eq i64 %v58, 45
  %v102 = and i1 %v100, %v101
  %v103 = icmp eq i64 %v60, 8
  %v104 = or i1 %v103, %v70
  %v105 = or i1 %v104, %v85
  %v106 = and i1 %v102, %v105
  store i1 %v106, ptr %v107
  %v108 = getelementptr i8, ptr %v10, i64 8
  %v109 = load i64, ptr %v108
  %v110 = add i64 %v109, 0
  %v111 = add i64 %v109, 16200
  %v112 = getelementptr i8, ptr %v29, i64 8
  %v113 = load i64, ptr %v112
  %v114 = add i64 %v113, 0
  %v115 = add i64 %v113, 16560
  %v116 = icmp sle i64 %v111, %v114
  %v117 = icmp sle i64 %v115, %v110
  %v118 = or i1 %v116, %v117
  %v119 = or i1 %v72, %v85
  %v120 = or i1 %v118, %v119
  %v121 = load i1, ptr %v107
  %v122 = and i1 %v121, %v120
  store i1 %v122, ptr %v107
  %v123 = load i64, ptr %v108
  %v124 = add i64 %v123, 0
  %v125 = add i64 %v123, 16200
  %v126 = getelementptr i8, ptr %v48, i64 8
  %v127 = load i64, ptr %v126
  %v128 = add i64 %v127, 0
  %v129 = add i64 %v127, 16560
  %v130 = icmp sle i64 %v125, %v128
  %v131 = icmp sle i64 %v129, %v124
  %v132 = or i1 %v130, %v131
  %v133 = or i1 %v132, %v119
  %v134 = load i1, ptr %v107
  %v135 = and i1 %v134, %v133
  store i1 %v135, ptr %v107
  %v136 = load i64, ptr %v112
  %v137 = add i64 %v136, 0
  %v138 = add i64 %v136, 16560
  %v139 = load i64, ptr %v126
  %v140 = add i64 %v139, 0
  %v141 = add i64 %v139, 16560
  %v142 = icmp sle i64 %v138, %v140
  %v143 = icmp sle i64 %v141, %v137
  %v144 = or i1 %v142, %v143
  %v145 = or i1 %v85, %v85
  %v146 = or i1 %v144, %v145
  %v147 = load i1, ptr %v107
  %v148 = and i1 %v147, %v146
  store i1 %v148, ptr %v107
  %v149 = load i1, ptr %v107
  %v150 = xor i1 %v149, -1
  br i1 %v150, label %b151, label %b152, !prof !0
b151:
  ret i64 -1
b153:
  br label %b152
b152:
  %v154 = fmul double %v62, %v66
  %v155 = fmul double %v64, %v66
  %v156 = load i64, ptr %v1
  %v157 = sub i64 %v156, 183096
  store i64 %v157, ptr %v1
  %v158 = load i64, ptr %v1
  %v159 = icmp slt i64 %v158, 0
  br i1 %v159, label %b160, label %b161, !prof !0
b160:
  store i64 524288, ptr %v1
  %v162 = call i64 @thalweg_poll(i64 %a0)
  %v163 = icmp slt i64 %v162, 0
  br i1 %v163, label %b164, label %b165
b164:
  store i64 %v162, ptr %v0
  br label %b2
b166:
  br label %b165
b165:
  br label %b161
b161:
  store i64 0, ptr %v167
  %v173 = getelementptr i8, ptr %v44, i64 16136
  %v175 = getelementptr i8, ptr %v6, i64 16136
  %v177 = getelementptr i8, ptr %v6, i64 15776
  %v180 = insertelement <1 x double> poison, double %v154, i32 0
  %v181 = shufflevector <1 x double> %v180, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v200 = shufflevector <1 x double> %v180, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v244 = getelementptr i8, ptr %v44, i64 296
  %v245 = getelementptr i8, ptr %v44, i64 16496
  %v247 = getelementptr i8, ptr %v246, i64 8
  %v248 = getelementptr i8, ptr %v246, i64 16
  %v249 = getelementptr i8, ptr %v246, i64 24
  %v250 = getelementptr i8, ptr %v246, i64 32
  %v251 = getelementptr i8, ptr %v246, i64 40
  %v252 = getelementptr i8, ptr %v246, i64 48
  %v253 = getelementptr i8, ptr %v246, i64 56
  %v254 = ptrtoint ptr %v246 to i64
  %v255 = icmp sgt i64 45, 0
  br label %b168
b168:
  %v170 = load i64, ptr %v167
  %v171 = icmp sge i64 %v170, 12
  br i1 %v171, label %b169, label %b172
b172:
  %v174 = load <8 x double>, ptr %v173, align 1
  %v176 = load <8 x double>, ptr %v175, align 1
  %v178 = load <8 x double>, ptr %v177, align 1
  %v179 = fmul <8 x double> splat (double 0x3FEFF7CED916872B), %v174
  %v182 = fsub <8 x double> %v176, %v178
  %v183 = fmul <8 x double> %v181, %v182
  %v184 = fsub <8 x double> %v179, %v183
  store i64 0, ptr %v185
  br label %b186
b186:
  %v188 = load i64, ptr %v185
  %v189 = icmp sge i64 %v188, 61
  br i1 %v189, label %b187, label %b190
b190:
  %v191 = mul i64 %v188, 256
  %v192 = getelementptr i8, ptr %v44, i64 %v191
  %v193 = getelementptr i8, ptr %v192, i64 360
  %v194 = load <32 x double>, ptr %v193, align 1
  %v195 = getelementptr i8, ptr %v6, i64 %v191
  %v196 = getelementptr i8, ptr %v195, i64 360
  %v197 = load <32 x double>, ptr %v196, align 1
  %v198 = load <32 x double>, ptr %v195, align 1
  %v199 = fmul <32 x double> splat (double 0x3FEFF7CED916872B), %v194
  %v201 = fsub <32 x double> %v197, %v198
  %v202 = fmul <32 x double> %v200, %v201
  %v203 = fsub <32 x double> %v199, %v202
  store <32 x double> %v203, ptr %v193, align 1
  %v204 = add nsw i64 %v188, 1
  store i64 %v204, ptr %v185
  br label %b186
b187:
  store i64 1952, ptr %v205
  br label %b206
b206:
  %v208 = load i64, ptr %v205
  %v209 = icmp sge i64 %v208, 1976
  br i1 %v209, label %b207, label %b210
b210:
  %v211 = mul i64 %v208, 8
  %v212 = getelementptr i8, ptr %v44, i64 %v211
  %v213 = getelementptr i8, ptr %v212, i64 360
  %v214 = load <8 x double>, ptr %v213, align 1
  %v215 = getelementptr i8, ptr %v6, i64 %v211
  %v216 = getelementptr i8, ptr %v215, i64 360
  %v217 = load <8 x double>, ptr %v216, align 1
  %v218 = load <8 x double>, ptr %v215, align 1
  %v219 = fmul <8 x double> splat (double 0x3FEFF7CED916872B), %v214
  %v220 = fsub <8 x double> %v217, %v218
  %v221 = fmul <8 x double> %v181, %v220
  %v222 = fsub <8 x double> %v219, %v221
  store <8 x double> %v222, ptr %v213, align 1
  %v223 = add nsw i64 %v208, 8
  store i64 %v223, ptr %v205
  br label %b206
b207:
  store <8 x double> %v184, ptr %v173, align 1
  store i64 0, ptr %v224
  br label %b225
b225:
  %v227 = load i64, ptr %v224
  %v228 = icmp sge i64 %v227, 1
  br i1 %v228, label %b226, label %b229
b229:
  %v230 = mul i64 %v227, 256
  %v231 = getelementptr i8, ptr %v44, i64 %v230
  store <32 x double> splat (double 0x0000000000000000), ptr %v231, align 1
  %v232 = getelementptr i8, ptr %v231, i64 16200
  store <32 x double> splat (double 0x0000000000000000), ptr %v232, align 1
  %v233 = add nsw i64 %v227, 1
  store i64 %v233, ptr %v224
  br label %b225
b226:
  store i64 32, ptr %v234
  br label %b235
b235:
  %v237 = load i64, ptr %v234
  %v238 = icmp sge i64 %v237, 40
  br i1 %v238, label %b236, label %b239
b239:
  %v240 = mul i64 %v237, 8
  %v241 = getelementptr i8, ptr %v44, i64 %v240
  store <8 x double> splat (double 0x0000000000000000), ptr %v241, align 1
  %v242 = getelementptr i8, ptr %v241, i64 16200
  store <8 x double> splat (double 0x0000000000000000), ptr %v242, align 1
  %v243 = add nsw i64 %v237, 8
  store i64 %v243, ptr %v234
  br label %b235
b236:
  store <8 x double> splat (double 0x0000000000000000), ptr %v244, align 1
  store <8 x double> splat (double 0x0000000000000000), ptr %v245, align 1
  store ptr %v6, ptr %v246
  store i64 %v8, ptr %v247
  store ptr %v25, ptr %v248
  store i64 %v27, ptr %v249
  store ptr %v44, ptr %v250
  store i64 %v46, ptr %v251
  store double %v154, ptr %v252
  store double %v155, ptr %v253
  br i1 %v255, label %b256, label %b257
b256:
  %v258 = call i64 @thalweg_fork(i64 ptrtoint (ptr @task1_line11 to i64), i64 %v254, i64 %a0, i64 45, i64 11385, i64 1)
  %v259 = icmp ne i64 %v258, 0
  br i1 %v259, label %b260, label %b261, !prof !0
b260:
  store i64 %v258, ptr %v0
  br label %b2
b262:
  br label %b261
b261:
  br label %b257
b257:
  %v263 = add nsw i64 %v170, 1
  store i64 %v263, ptr %v167
  br label %b168
b169:
  store i64 0, ptr %v0
  br label %b2
b264:
  br label %b2
b2:
  %v265 = load i64, ptr %v0
  ret i64 %v265
b266:
  unreachable
}
define internal i64 @task1_line11(i64 %a0, i64 %a1, i64 %a2, i64 %a3) noinline #0 {
  %v0 = alloca i64
  %v1 = alloca i64
  %v21 = alloca i64
  %v44 = alloca i64
  %v64 = alloca i64
  %v100 = alloca i64
  %v124 = alloca i64
  store i64 0, ptr %v0
  store i64 524288, ptr %v1
  %v3 = inttoptr i64 %a0 to ptr
  %v4 = load ptr, ptr %v3
  %v5 = getelementptr i8, ptr %v3, i64 8
  %v6 = load i64, ptr %v5
  %v7 = getelementptr i8, ptr %v3, i64 16
  %v8 = load ptr, ptr %v7
  %v9 = getelementptr i8, ptr %v3, i64 24
  %v10 = load i64, ptr %v9
  %v11 = getelementptr i8, ptr %v3, i64 32
  %v12 = load ptr, ptr %v11
  %v13 = getelementptr i8, ptr %v3, i64 40
  %v14 = load i64, ptr %v13
  %v15 = getelementptr i8, ptr %v3, i64 48
  %v16 = load double, ptr %v15
  %v17 = getelementptr i8, ptr %v3, i64 56
  %v18 = load double, ptr %v17
  %v19 = add i64 0, %a2
  %v20 = add i64 0, %a3
  store i64 %v19, ptr %v21
  %v39 = insertelement <1 x double> poison, double %v16, i32 0
  %v40 = shufflevector <1 x double> %v39, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v59 = shufflevector <1 x double> %v39, <1 x double> poison, <32 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v93 = insertelement <1 x double> poison, double %v18, i32 0
  %v94 = shufflevector <1 x double> %v93, <1 x double> poison, <8 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  %v117 = shufflevector <1 x double> %v93, <1 x double> poison, <16 x i32> <i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0, i32 0>
  br label %b22
b22:
  %v24 = load i64, ptr %v21
  %v25 = icmp sge i64 %v24, %v20
  br i1 %v25, label %b23, label %b26
b26:
  %v27 = sub i64 %v24, 0
  %v28 = mul i64 %v24, 368
  %v29 = getelementptr i8, ptr %v8, i64 %v28
  %v30 = getelementptr i8, ptr %v29, i64 296
  %v31 = load <8 x double>, ptr %v30, align 1
  %v32 = mul i64 %v24, 360
  %v33 = getelementptr i8, ptr %v4, i64 %v32
  %v34 = getelementptr i8, ptr %v33, i64 296
  %v35 = load <8 x double>, ptr %v34, align 1
  %v36 = getelementptr i8, ptr %v33, i64 288
  %v37 = load <8 x double>, ptr %v36, align 1
  %v38 = fmul <8 x double> splat (double 0x3FEFF7CED916872B), %v31
  %v41 = fsub <8 x double> %v35, %v37
  %v42 = fmul <8 x double> %v40, %v41
  %v43 = fsub <8 x double> %v38, %v42
  store i64 0, ptr %v44
  br label %b45
b45:
  %v47 = load i64, ptr %v44
  %v48 = icmp sge i64 %v47, 1
  br i1 %v48, label %b46, label %b49
b49:
  %v50 = mul i64 %v47, 256
  %v51 = getelementptr i8, ptr %v29, i64 %v50
  %v52 = getelementptr i8, ptr %v51, i64 8
  %v53 = load <32 x double>, ptr %v52, align 1
  %v54 = getelementptr i8, ptr %v33, i64 %v50
  %v55 = getelementptr i8, ptr %v54, i64 8
  %v56 = load <32 x double>, ptr %v55, align 1
  %v57 = load <32 x double>, ptr %v54, align 1
  %v58 = fmul <32 x double> splat (double 0x3FEFF7CED916872B), %v53
  %v60 = fsub <32 x double> %v56, %v57
  %v61 = fmul <32 x double> %v59, %v60
  %v62 = fsub <32 x double> %v58, %v61
  store <32 x double> %v62, ptr %v52, align 1
  %v63 = add nsw i64 %v47, 1
  store i64 %v63, ptr %v44
  br label %b45
b46:
  store i64 32, ptr %v64
  br label %b65
b65:
  %v67 = load i64, ptr %v64
  %v68 = icmp sge i64 %v67, 40
  br i1 %v68, label %b66, label %b69
b69:
  %v70 = mul i64 %v67, 8
  %v71 = getelementptr i8, ptr %v29, i64 %v70
  %v72 = getelementptr i8, ptr %v71, i64 8
  %v73 = load <8 x double>, ptr %v72, align 1
  %v74 = getelementptr i8, ptr %v33, i64 %v70
  %v75 = getelementptr i8, ptr %v74, i64 8
  %v76 = load <8 x double>, ptr %v75, align 1
  %v77 = load <8 x double>, ptr %v74, align 1
  %v78 = fmul <8 x double> splat (double 0x3FEFF7CED916872B), %v73
  %v79 = fsub <8 x double> %v76, %v77
  %v80 = fmul <8 x double> %v40, %v79
  %v81 = fsub <8 x double> %v78, %v80
  store <8 x double> %v81, ptr %v72, align 1
  %v82 = add nsw i64 %v67, 8
  store i64 %v82, ptr %v64
  br label %b65
b66:
  store <8 x double> %v43, ptr %v30, align 1
  store double 0x0000000000000000, ptr %v29, align 1
  %v83 = getelementptr i8, ptr %v29, i64 360
  store double 0x0000000000000000, ptr %v83, align 1
  %v84 = load <8 x double>, ptr %v34, align 1
  %v85 = getelementptr i8, ptr %v29, i64 304
  %v86 = load <8 x double>, ptr %v85, align 1
  %v87 = load <8 x double>, ptr %v30, align 1
  %v88 = getelementptr i8, ptr %v12, i64 %v32
  %v89 = getelementptr i8, ptr %v88, i64 656
  %v90 = load <8 x double>, ptr %v89, align 1
  %v91 = getelementptr i8, ptr %v88, i64 296
  %v92 = load <8 x double>, ptr %v91, align 1
  %v95 = fsub <8 x double> %v86, %v87
  %v96 = fadd <8 x double> %v95, %v90
  %v97 = fsub <8 x double> %v96, %v92
  %v98 = fmul <8 x double> %v94, %v97
  %v99 = fsub <8 x double> %v84, %v98
  store i64 0, ptr %v100
  br label %b101
b101:
  %v103 = load i64, ptr %v100
  %v104 = icmp sge i64 %v103, 2
  br i1 %v104, label %b102, label %b105
b105:
  %v106 = mul i64 %v103, 128
  %v107 = getelementptr i8, ptr %v33, i64 %v106
  %v108 = load <16 x double>, ptr %v107, align 1
  %v109 = getelementptr i8, ptr %v29, i64 %v106
  %v110 = getelementptr i8, ptr %v109, i64 8
  %v111 = load <16 x double>, ptr %v110, align 1
  %v112 = load <16 x double>, ptr %v109, align 1
  %v113 = getelementptr i8, ptr %v88, i64 %v106
  %v114 = getelementptr i8, ptr %v113, i64 360
  %v115 = load <16 x double>, ptr %v114, align 1
  %v116 = load <16 x double>, ptr %v113, align 1
  %v118 = fsub <16 x double> %v111, %v112
  %v119 = fadd <16 x double> %v118, %v115
  %v120 = fsub <16 x double> %v119, %v116
  %v121 = fmul <16 x double> %v117, %v120
  %v122 = fsub <16 x double> %v108, %v121
  store <16 x double> %v122, ptr %v107, align 1
  %v123 = add nsw i64 %v103, 1
  store i64 %v123, ptr %v100
  br label %b101
b102:
  store i64 32, ptr %v124
  br label %b125
b125:
  %v127 = load i64, ptr %v124
  %v128 = icmp sge i64 %v127, 40
  br i1 %v128, label %b126, label %b129
b129:
  %v130 = mul i64 %v127, 8
  %v131 = getelementptr i8, ptr %v33, i64 %v130
  %v132 = load <8 x double>, ptr %v131, align 1
  %v133 = getelementptr i8, ptr %v29, i64 %v130
  %v134 = getelementptr i8, ptr %v133, i64 8
  %v135 = load <8 x double>, ptr %v134, align 1
  %v136 = load <8 x double>, ptr %v133, align 1
  %v137 = getelementptr i8, ptr %v88, i64 %v130
  %v138 = getelementptr i8, ptr %v137, i64 360
  %v139 = load <8 x double>, ptr %v138, align 1
  %v140 = load <8 x double>, ptr %v137, align 1
  %v141 = fsub <8 x double> %v135, %v136
  %v142 = fadd <8 x double> %v141, %v139
  %v143 = fsub <8 x double> %v142, %v140
  %v144 = fmul <8 x double> %v94, %v143
  %v145 = fsub <8 x double> %v132, %v144
  store <8 x double> %v145, ptr %v131, align 1
  %v146 = add nsw i64 %v127, 8
  store i64 %v146, ptr %v124
  br label %b125
b126:
  store <8 x double> %v99, ptr %v34, align 1
  %v147 = add nsw i64 %v24, 1
  store i64 %v147, ptr %v21
  br label %b22
b23:
  br label %b2
b2:
  %v148 = load i64, ptr %v0
  ret i64 %v148
b149:
  unreachable
}
attributes #0 = { nounwind "prefer-vector-width"="512" "min-legal-vector-width"="512" }
!0 = !{!"branch_weights", i32 1, i32 2000}
!1 = !{!"branch_weights", i32 2000, i32 1}
